"""What Runs lists, and what going back to a run restores."""


def seasons(user):
    return user.document.table.column("season").levels


def read_without_winter(user):
    user.click(user.page("data").reading_button)
    user.fill(user.dialog.missing, "winter", end="Enter")


def restore(user, number):
    tab = user.earlier_runs()
    user.click_cell(tab.table, number)
    user.click(tab.restore)


def test_restored_import_options_bring_their_table_and_so_does_undo(analyst):
    analyst.run(k=5)
    read_without_winter(analyst)
    analyst.run()
    first, _ = analyst.document.project.runs
    restore(analyst, 0)
    assert "winter" in seasons(analyst) and analyst.settings == first.settings and analyst.document.is_out_of_date
    analyst.menu("undo")
    assert "winter" not in seasons(analyst) and not analyst.document.is_out_of_date
    analyst.menu("redo")
    analyst.run()
    assert "winter" in analyst.document.results.study.table.column("season").levels
    assert analyst.document.project.runs[-1].losses == first.losses


def test_a_project_cannot_restore_a_reading_whose_table_it_lacks(analyst, tmp_path):
    analyst.run(k=5)
    read_without_winter(analyst)
    analyst.run()
    analyst.will_pick(tmp_path / "work.tricover")
    analyst.press("Ctrl+S")
    analyst.open(tmp_path / "work.tricover")
    before = analyst.settings
    restore(analyst, 0)
    assert "data file" in analyst.answer("Close") and analyst.settings == before


def test_a_result_seen_after_a_loss_edit_is_listed_once(analyst):
    analyst.run(k=5)
    analyst.fill_cell(analyst.page("costs").editor.grid, 0, 1, "7")
    assert [run.settings for run in analyst.document.project.runs][1:] == [analyst.settings]
    analyst.menu("undo")
    analyst.menu("redo")
    assert len(analyst.document.project.runs) == 2


def test_a_drag_leaves_one_run(analyst, monkeypatch):
    monkeypatch.setattr("tricover_gui.document.run_list.GLIMPSE_SECONDS", 0)
    analyst.run(k=5)
    for k, gesture in ((6, 1), (7, 1), (8, 1), (9, 2)):
        analyst.document.change_settings(analyst.settings.changed(k=k), "Change K", gesture)
        analyst.wait()
    assert [run.settings.k for run in analyst.document.project.runs] == [5, 8, 9]
