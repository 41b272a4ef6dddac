"""A simulated lender, month by month. From some month on, the loans that come through brokers may turn bad."""

import numpy as np
import pandas as pd

LOSSES = {"classes": ["good", "bad"], "actions": ["Approve", "Refuse"], "matrix": [[0, 5], [1, 0]]}


def month_of_loans(month, rows=1000, brokers_turn_bad=False, seed=0):
    random = np.random.default_rng([seed, month])
    income = random.normal(size=rows)
    debt = random.normal(size=rows)
    channel = random.choice(["branch", "web", "broker"], rows, p=[0.45, 0.3, 0.25])
    log_odds = -2.6 - 0.9 * income + 0.7 * debt + 3.0 * brokers_turn_bad * (channel == "broker")
    is_bad = random.random(rows) < 1 / (1 + np.exp(-log_odds))
    return pd.DataFrame(
        {
            "loan_id": [f"L{month:02d}-{row:05d}" for row in range(rows)],
            "income": (3000 + 600 * income).round(),
            "debt_ratio": (0.4 + 0.1 * debt).round(3),
            "channel": channel,
            "region": random.choice(["north", "south", "=east"], rows),  # a scored file has a column `region` too
            "sex": random.choice(["F", "M"], rows),
            "outcome": np.where(is_bad, "bad", "good"),
        }
    )


def loss_per_case(decisions, outcomes):
    is_approved = np.asarray(decisions) == "Approve"
    is_bad = np.asarray(outcomes) == "bad"
    return float(np.mean(5 * (is_approved & is_bad) + (~is_approved & ~is_bad)))
