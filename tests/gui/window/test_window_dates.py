import numpy as np
import pandas as pd

from tests.samples import saved


def test_what_if_shows_and_takes_a_date(user, tmp_path):
    days = pd.date_range("2024-01-01", periods=200)
    rng = np.random.default_rng(0)
    sales = np.arange(200) / 10 + 8 * (days.day_of_week == 5) + rng.normal(size=200)
    user.open(saved(pd.DataFrame({"day": days, "rain": rng.random(200), "sales": sales}), tmp_path))
    user.run(target="sales", methods=("knn-plus",), folds=10)
    user.page("cases")
    user.document.select(np.array([190]))
    user.wait()

    why = user.window.workspace.why.content
    user.click(why.form_fold)
    field = why.form.fields["day (elapsed time)"]
    assert field.text() == "2024-07-09"
    user.fill(field, "2024-02-01")
    assert "2024-07-09 → 2024-02-01" in why.text()
    assert why.form.fields["day (weekday)"].currentText() == "Thursday"
    user.fill(field, "soon")
    assert "needs a date" in why.form.problem.text()
    assert not user.dialogs
