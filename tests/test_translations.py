import runpy
from pathlib import Path
from string import Formatter

import pytest

from tests.samples import credit_frame, saved
from tricover.text import tr, use_translator
from tricover_gui.launch import main
from tricover_gui.system.language import use_language

SENTENCES = runpy.run_path(str(Path(__file__).parent.parent / "scripts/translations"))["sentences"]()


@pytest.fixture(autouse=True)
def back_to_english():
    yield
    use_language("en")
    use_translator(str)


def placeholders(text):
    return {(name, style) for _, name, style, _ in Formatter().parse(text) if name}


def test_every_sentence_is_translated_with_its_placeholders():
    """If this fails, run scripts/translations and fill in the unfinished sentences."""
    from PySide6.QtCore import QTranslator

    from tricover.shipped import RESOURCES
    from tricover_gui.system.language import CONTEXT

    translator = QTranslator()
    assert translator.load(str(RESOURCES / "translations/tricover_zh_CN.qm"))
    for sentence in SENTENCES:
        translated = translator.translate(CONTEXT, sentence)
        assert translated, sentence
        assert placeholders(translated) == placeholders(sentence), sentence


def test_the_report_is_chinese_and_the_tables_for_programs_are_not(tmp_path, qapp):
    data = saved(credit_frame(60, classes=("正常", "违约")), tmp_path)
    options = ["--target", "class", "--methods", "ctk", "--out", str(tmp_path), "--language", "zh_CN"]
    assert main(["study", str(data), *options]) == 0
    assert "边界域" in (tmp_path / "report.html").read_text("utf-8")
    assert (tmp_path / "decisions.csv").read_text("utf-8-sig").startswith("row,truth,fold,region,constant,ctk")
    assert tr("Reading {file}", file="{a}").count("{a}") == 1
