from tests.features.test_text import messages
from tests.samples import saved

HOSTILE = "<b>jackpot</b> & <img src=x> see you later this week"


def test_why_highlights_a_messages_words_and_keeps_its_markup_as_text(user, tmp_path):
    table = messages(150)
    table.loc[0] = [HOSTILE, "spam"]
    user.open(saved(table, tmp_path))
    user.run(folds=3, methods=("ctk-plus",))
    user.page("cases")
    user.document.select(user.document.results.cases[user.document.results.cases == 0])
    user.wait()

    why = user.window.workspace.why.content
    marked = next(row for row in why.body.rows if row.line.marks)
    html = marked.label.text()
    assert "message has “jackpot" in why.text()
    assert ">jackpot</span>" in html
    assert "&lt;img src=x&gt;" in html and "<img" not in html
    assert not [name for name in why.form.fields if name.startswith("message")]


def test_a_text_column_shows_its_most_telling_words(user, tmp_path):
    user.open(saved(messages(150), tmp_path))
    user.run(folds=3, methods=("ctk-plus",))
    attributes = user.page("data")
    user.select_column("message")
    user.wait_for(lambda: attributes.plots.effect.chart)

    chart = attributes.plots.effect.chart
    assert {"jackpot", "lunch"} <= set(chart.y.names)
