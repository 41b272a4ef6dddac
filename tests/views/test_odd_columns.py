"""Every column and case of an odd table has a view, with no NaN in it."""

import numpy as np
import pandas as pd
import pytest

from tests.samples import credit_frame, study_of
from tricover.scoring.explain import explain_held_out
from tricover.scoring.study_policies import final_policy
from tricover.views.reliance import effect_chart
from tricover.views.why.account import account_of
from tricover.views.why.counterfactuals import offer_of
from tricover_gui.view_models.column_view import column_view
from tricover_gui.view_models.outline import outline_of

STEPS = np.arange(120)
ODD = credit_frame(120).assign(
    same=1,
    empty=np.nan,
    sparse=np.where(STEPS % 9, np.nan, STEPS),
    huge=1e18 + STEPS * 1e5,
    tiny=STEPS % 17 * 1e-12,
    town=[f"town {step % 30}" for step in STEPS],
    note=[f"a remark on case {step}" for step in STEPS],
    day=pd.date_range("2024-01-01", periods=120, freq="3D"),
    grade=[chr(65 + step % 11) for step in STEPS],
)


@pytest.mark.parametrize(("target", "method"), [("class", "ctk-plus"), ("grade", "ctk-plus"), ("age", "knn-plus")])
def test_odd_columns(tmp_path, target, method):
    columns = {"day": {"date_parts": ["month", "weekday"]}}
    results = study_of(ODD, tmp_path, target=target, folds=2, methods=[method], split="random", columns=columns)
    outline, policy = outline_of(results.study.table, results.settings, None), final_policy(results, method)
    charts = [column_view(results.settings, outline, column)[1] for column in outline.table.columns]
    charts += [effect_chart(policy, place) for place in range(len(policy.dataset.schema.attributes))]
    drawn = [layer for chart in charts if chart for layer in chart.layers]
    assert len(drawn) > 20 and all(np.isfinite(layer.x).all() and np.isfinite(layer.y).all() for layer in drawn)
    for row in (0, 1):
        account = account_of(explain_held_out(results, method, row), row)
        assert "nan" not in " ".join(line.text + line.figure + line.tip for line in (*account.head, *account.body))
        assert not results.loss.actions or offer_of(account.why).sentence
