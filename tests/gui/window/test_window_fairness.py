from tricover.views.blocks import Text
from tricover.views.protected import protected_blocks


def test_the_favourable_action_is_chosen_without_a_new_run(analyst):
    analyst.click(analyst.page("costs").options.header)
    assert not analyst.page("costs").options.favourable.isVisible()
    analyst.choose(analyst.select_column("season").role, "Protected")
    analyst.run(k=5)
    analyst.choose(analyst.page("costs").options.favourable, "good")
    assert analyst.settings.favourable_action == "good" and not analyst.document.is_out_of_date
    texts = [block.text for block in protected_blocks(analyst.document.results) if isinstance(block, Text)]
    assert any("“good”" in text for text in texts)
    assert not any("choose the favourable action" in text for text in texts)


def test_a_protected_number_takes_bands(analyst):
    editor = analyst.select_column("age")
    assert not editor.bands.isVisible()
    analyst.choose(editor.role, "Protected")
    assert editor.kind.isVisible()
    analyst.fill(editor.bands, "30; 50")
    assert analyst.settings.bands == {"age": (30, 50)}
    analyst.fill(editor.bands, "young")
    assert "semicolons" in analyst.answer("Close")
    assert editor.bands.text() == "30; 50"
    analyst.press("Ctrl+Z")
    assert analyst.settings.bands == {}
