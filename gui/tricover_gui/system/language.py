"""The language of the window and the reports, through Qt's translations."""

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from tricover.shipped import RESOURCES
from tricover.text import use_translator

LANGUAGES = {"en": "English", "zh_CN": "简体中文"}
CONTEXT = "TriCover"

_standard_texts = QTranslator()  # Qt's own buttons and dialogs


def system_language() -> str:
    return "zh_CN" if QLocale.system().language() == QLocale.Language.Chinese else "en"


def use_language(code: str) -> None:
    """Works before there is an application too, as the commands need."""
    own = QTranslator()
    own.load(f"tricover_{code}", str(RESOURCES / "translations"))
    use_translator(lambda text: own.translate(CONTEXT, text) or text)
    if QCoreApplication.instance() is not None:
        QCoreApplication.removeTranslator(_standard_texts)
        if code != "en" and _standard_texts.load(
            f"qtbase_{code}", QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
        ):
            QCoreApplication.installTranslator(_standard_texts)
