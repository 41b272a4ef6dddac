"""The language of the window and the reports, through Qt's translations."""

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from tricover.shipped import RESOURCES
from tricover.text import use_translator

LANGUAGES = {"en": "English", "zh_CN": "简体中文"}
CONTEXT = "TriCover"  # the translation files hold every sentence under this one context

_qt_translator = QTranslator()  # for Qt's own buttons and dialogs


def system_language() -> str:
    """Return the key of `LANGUAGES` that suits the system's locale."""
    is_chinese = QLocale.system().language() == QLocale.Language.Chinese
    return "zh_CN" if is_chinese else "en"


def use_language(code: str) -> None:
    """Make `tr` translate into this language. It works without a Qt application too, as the commands need."""
    if code == "en":
        use_translator(str)
    else:
        translator = QTranslator()
        translator.load(f"tricover_{code}", str(RESOURCES / "translations"))
        use_translator(lambda sentence: translator.translate(CONTEXT, sentence) or sentence)
    if QCoreApplication.instance() is not None:
        _translate_qt_dialogs(code)


def _translate_qt_dialogs(code: str) -> None:
    QCoreApplication.removeTranslator(_qt_translator)
    if code == "en":
        return
    folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    if _qt_translator.load(f"qtbase_{code}", folder):
        QCoreApplication.installTranslator(_qt_translator)
