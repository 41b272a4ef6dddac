"""From the answer to the costs, a decided file and a report, and what Compare holds."""

from tests.samples import FIVE_TO_ONE, credit_frame, saved
from tricover.methods.registry import all_methods


def test_the_answer_leads_to_the_costs_a_report_and_a_decided_file(user, tmp_path):
    user.open(saved(credit_frame(), tmp_path))
    user.run(target="class", methods=("ctk-plus",))
    answer = user.page("answer")
    assert answer.costs_hint.label.text().startswith("No costs were given")
    user.click(answer.costs_hint.button)
    assert user.window.workspace.page_name == "costs"

    user.document.edit("", losses=FIVE_TO_ONE, unit="€")
    user.page("answer")
    assert not answer.costs_hint.isVisible()
    assert "The predictions depend most on “income”" in answer.page.text()

    user.will_pick(tmp_path / "report.html")
    user.click(answer.next_steps.export)
    assert answer.page.text().splitlines()[0] in (tmp_path / "report.html").read_text("utf-8")

    user.will_pick(saved(credit_frame(20, seed=1), tmp_path, "new.csv"))
    user.click(answer.next_steps.decide)
    assert user.window.workspace.page_name == "use"
    assert len(user.document.project.batches) == 1


def test_every_closer_look_shows_something_and_no_method_code(analyst):
    analyst.run(methods=("ctk-plus", "knn"), protect=("season",))
    answer = analyst.page("answer")
    pages = set()
    for index in range(answer.detail.count()):
        analyst.choose(answer.detail, answer.detail.itemText(index))
        pages.add(answer.page.text())

    assert len(pages) == answer.detail.count()
    analyst.choose(answer.detail, "The influence of each column")
    analyst.wait_for(lambda: answer.detail.mapTo(answer, answer.detail.rect().topLeft()).y() < answer.height() / 10)
    picker = analyst.window.workspace.results.method
    shown_text = " ".join([*pages, *map(picker.itemText, range(picker.count()))])
    assert [name for name in all_methods() if f"({name})" in shown_text] == []


def test_the_settings_are_reached_before_a_run_and_say_when_they_are_changed(analyst):
    compare = analyst.page("compare")
    assert "Press Run" in compare.page.text()
    assert not analyst.window.workspace.results.method.isVisible()
    assert (compare.neighbours.header.text(), compare.folds.header.text()) == ("K and distance", "Folds and sample")

    analyst.click(compare.folds.header)
    analyst.fill(compare.folds.folds, "3")
    analyst.click(compare.paper.box)
    assert compare.neighbours.header.text() == "K and distance (changed)"
    assert compare.folds.header.text() == "Folds and sample (changed)"


def test_compare_shows_the_gains_of_the_picked_method(analyst):
    analyst.run()
    compare = analyst.page("compare")
    analyst.choose(compare.topic, "ROC, precision, recall and gains")
    analyst.choose(analyst.window.workspace.results.method, "Cost-aware neighbours")

    assert "The figures below are for Cost-aware neighbours (knn-cost)." in compare.page.text()
    assert compare.page.table("gains").sheet.fields[2].values[-1] == 1
