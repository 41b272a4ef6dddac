"""Small made-up tables with settings, in which the features are switched on at random by a seed."""

from dataclasses import dataclass, field

import numpy as np
import pandas as pd

N_NEW_CASES = 40
# No model may keep a cell that holds one of these words.
TEXT_WORDS = ("zebracorn", "quokkafish")
PRIVATE_WORDS = (*TEXT_WORDS, "confidential", "womankind", "mankind")
FILLER_WORDS = ("the", "order", "was", "sent", "last", "week", "and", "we", "need", "help", "please", "call", "soon")


@dataclass
class Scenario:
    table: pd.DataFrame  # with the target, "outcome"
    new: pd.DataFrame  # later cases, some of them of unseen groups and levels
    settings: dict
    features: list = field(default_factory=list)


def scenario_of(seed, on=(), off=()):
    """Return the seed's scenario. The features in `on` and `off` are not left to chance."""
    return _Builder(seed, on, off).build()


class _Builder:
    """Adds columns one by one. Each may add its effect to `score`, from which the target is drawn."""

    def __init__(self, seed, on, off):
        self.rng = np.random.default_rng(seed)
        self.on = on
        self.off = off
        self.features = []
        n_training = int(self.rng.integers(150, 601))
        if self.has("tiny", 0.08):
            n_training = int(self.rng.integers(20, 60))
        self.n_rows = n_training + N_NEW_CASES
        self.is_new = np.arange(self.n_rows) >= n_training
        self.frame = pd.DataFrame(index=range(self.n_rows))
        self.score = np.zeros(self.n_rows)
        self.settings = {"target": "outcome", "folds": 3, "columns": {}}
        self.is_regression = self.has("regression", 0.3)
        self.classes = ["good", "bad"]
        if not self.is_regression and self.has("three classes", 0.2):
            self.classes = ["good", "bad", "late"]

    def has(self, feature, probability):
        is_drawn = self.rng.random() < probability
        is_on = feature in self.on or (is_drawn and feature not in self.off)
        if is_on:
            self.features.append(feature)
        return is_on

    def pick(self, *choices):
        return choices[self.rng.integers(len(choices))]

    def set_column(self, name, **options):
        self.settings["columns"].setdefault(name, {}).update(options)

    def build(self):
        self.add_ordinary_columns()
        self.add_codes()
        self.add_text()
        self.add_time()
        self.add_groups()
        self.add_protected_columns()
        self.add_directions()
        if self.is_regression:
            self.add_numeric_target()
        else:
            self.add_classes()
            self.add_losses()
            self.add_past_decisions()
        self.add_oddities()
        self.add_study_settings()
        self.add_blanks()
        table = self.frame[~self.is_new]
        if self.has("unordered rows", 0.5):
            table = table.sample(frac=1, random_state=0)
        new = self.frame[self.is_new]
        return Scenario(table.reset_index(drop=True), new.reset_index(drop=True), self.settings, self.features)

    # The attributes

    def add_ordinary_columns(self):
        rng = self.rng
        income = rng.normal(size=self.n_rows)
        grade = rng.integers(4, size=self.n_rows)
        spread = 2.0 if self.has("long tail", 0.3) else 0.3
        self.frame["income"] = np.round(40_000 * np.exp(spread * income), 2)
        self.frame["amount"] = np.round(rng.uniform(100, 5000, self.n_rows), 2)
        self.frame["grade"] = np.array(list("ABCD"))[grade]
        self.frame["noise"] = rng.normal(size=self.n_rows).round(3)
        if not self.has("no signal", 0.1):
            self.score += 0.6 * (grade - 1.5) - 1.2 * income
        if self.has("learned table", 0.2):
            self.frame["region"] = rng.choice(["north", "south", "east", "west"], self.n_rows)
            self.set_column("region", table="learned")
        if self.has("note", 0.3):
            self.frame["note"] = [f"confidential remark number {row} on this case" for row in range(self.n_rows)]
            self.set_column("note", role="ignored")

    def add_codes(self):
        rng = self.rng
        if self.has("number or code", 0.4):
            n_codes = self.pick(6, 15, 40)
            code = rng.integers(n_codes, size=self.n_rows)
            self.score += self.pick(0.5, 1.0, 2.0) * rng.normal(size=n_codes)[code]
            code[-3:] = n_codes + 5
            self.frame["branch"] = 100 + 7 * code
        if self.has("many levels", 0.3):
            merchant = rng.zipf(1.4, self.n_rows) % 120
            self.score += rng.normal(size=120)[merchant]
            self.frame["merchant_id"] = [f"M{level:03}" for level in merchant]

    def add_text(self):
        if not self.has("text", 0.35):
            return
        kinds = self.rng.integers(2, size=self.n_rows)
        self.score += 2.0 * (kinds - 0.5)
        sentences = [[*self.rng.choice(FILLER_WORDS, 8), TEXT_WORDS[kind]] for kind in kinds]
        self.frame["message"] = [" ".join(self.rng.permutation(words)) for words in sentences]
        if self.has("stated text", 0.5):
            self.set_column("message", kind="text")

    def add_time(self):
        if not self.has("time", 0.5):
            return
        elapsed = np.arange(self.n_rows) / self.n_rows
        self.score += self.pick(0.0, 3.0, 6.0) * (elapsed - 0.5)
        if self.has("counter", 0.4):
            name = "month_no"
            self.frame[name] = 1 + (36 * elapsed).astype(int)
        else:
            name = "opened"
            dates = pd.Timestamp("2022-01-03") + pd.to_timedelta((900 * elapsed).astype(int), "D")
            self.score += 1.5 * (dates.day_of_week >= 5)
            self.frame[name] = dates.strftime("%Y-%m-%d")
        if self.has("stated time", 0.6):
            self.settings["time_column"] = name

    def add_groups(self):
        if not self.has("groups", 0.45):
            return
        n_groups = self.pick(6, 15, 30)
        group = self.rng.integers(n_groups, size=self.n_rows)
        group[-10::2] = n_groups
        self.score += 2.0 * self.rng.normal(size=n_groups + 1)[group]
        self.frame["store"] = group if self.has("numbered groups", 0.4) else [f"S{level:02}" for level in group]
        self.frame["floor_area"] = self.rng.uniform(50, 900, n_groups + 1).round(1)[group]
        if self.has("stated groups", 0.6):
            self.settings["group_column"] = "store"
        self.settings["groups_recur"] = self.pick("auto", "auto", "auto", True, False)

    def add_protected_columns(self):
        if not self.has("protected", 0.35):
            return
        self.frame["sex"] = self.rng.choice(["womankind", "mankind"], self.n_rows)
        self.frame["age"] = self.rng.integers(18, 80, self.n_rows)
        self.settings["protect"] = ["sex", "age"]
        if self.has("bands", 0.5):
            self.settings["bands"] = {"age": [25, 40, 65]}

    def add_directions(self):
        if len(self.classes) > 2 or not self.has("direction", 0.45):
            return
        up, down = ("higher", "lower") if self.is_regression else ("bad", "good")
        self.set_column("income", monotone_toward=down)
        if self.has("directed grade", 0.5):
            self.set_column("grade", table="ordered", levels=list("ABCD"), monotone_toward=up)
        candidates = ["month_no", "branch", "floor_area", "amount"]
        if "numbered groups" in self.features:
            candidates.append("store")
        for name in candidates:
            if name in self.frame and self.has(f"directed {name}", 0.4):
                self.set_column(name, monotone_toward=self.pick(up, down))

    # The target and the losses

    def add_numeric_target(self):
        noisy = self.score + self.rng.normal(size=self.n_rows)
        self.settings["task"] = "regress"
        if self.has("count", 0.35):
            self.frame["outcome"] = self.rng.poisson(np.exp(np.clip(0.5 * self.score, -4, 4)))
        elif self.has("percentage", 0.5):
            self.frame["outcome"] = np.clip(60 + 20 * noisy, 0, 100).round(1)
        else:
            self.frame["outcome"] = noisy.round(3)

    def add_classes(self):
        noisy = self.score + self.rng.logistic(size=self.n_rows)
        last_cut = 0.97 if self.has("rare class", 0.12) else 0.7
        cuts = np.quantile(noisy, [last_cut] if len(self.classes) == 2 else [0.45, last_cut])
        self.frame["outcome"] = np.array(self.classes, object)[np.searchsorted(cuts, noisy)]
        if self.has("class shares", 0.15):
            self.settings["class_shares"] = dict(zip(self.classes[1:], (0.1, 0.05), strict=False))

    def add_losses(self):
        n_costly = len(self.classes) - 1
        approving_bad = "0.6 * amount" if self.has("formula", 0.3) else 1500
        if "branch" in self.frame and self.has("code in formula", 0.15):
            approving_bad = "10 * branch"
        if self.has("late column", 0.25):
            is_bad = self.frame["outcome"] != "good"
            self.frame["written_off"] = (is_bad * self.frame["amount"] * self.rng.uniform(0.2, 1, self.n_rows)).round(2)
            approving_bad = "written_off"
            if self.has("ignored late column", 0.5):
                self.set_column("written_off", role="ignored")
        matrix = [[0, *[approving_bad] * n_costly], [400, *[0] * n_costly]]
        losses = {"classes": self.classes, "actions": ["Approve", "Refuse"], "matrix": matrix}
        self.settings["losses"] = losses
        if self.has("deferring", 0.5):
            losses["defer"] = [150] * len(self.classes)
            self.settings["reviewer_error"] = self.pick(0, 0.1)
            self.settings["review_budget"] = self.pick(1, 0.1)
        if self.has("capacity", 0.3):
            self.settings["capacity"] = {self.pick("Approve", "Refuse"): self.pick(0.3, 0.3, 25)}
        self.settings["capacity_by"] = self.pick("rank", "threshold")
        if "protect" in self.settings and self.has("favourable action", 0.5):
            self.settings["favourable_action"] = "Approve"
        if self.has("override", 0.3):
            conditions = {
                "amount": "amount > 4500",
                "branch": "branch = 107",
                "opened": "opened < 2022-03-01",
                "month_no": "month_no < 3",
                "store": f"store = {self.frame.get('store', [0])[0]}",
                "message": "message =",
            }
            when = self.pick(*(condition for name, condition in conditions.items() if name in self.frame))
            self.settings["overrides"] = [{"when": when, "action": "Refuse"}]

    def add_past_decisions(self):
        if not self.has("past decisions", 0.45):
            return
        is_refused = self.frame["grade"] == "D"
        if self.has("past rule", 0.4):
            self.settings["current_rule"] = [{"when": "grade = D", "action": "Refuse"}, {"action": "Approve"}]
        else:
            # Past decisions may have followed a text, a group or a period, which the propensity model must then read.
            name = self.pick(*self.frame.columns.intersection(["grade", "message", "store", "branch", "month_no"]))
            if name == "message":
                is_refused = self.frame[name].str.contains(TEXT_WORDS[1])
            elif name != "grade":
                is_refused = self.frame[name].rank(pct=True) > 0.7
            self.frame["decided"] = np.where(is_refused, "Refuse", "Approve")
            self.settings["current"] = "decided"
        if self.has("hidden outcomes", 0.75):
            self.frame.loc[is_refused, "outcome"] = self.pick(None, None, "good")
            if "written_off" in self.frame:
                self.frame.loc[is_refused, "written_off"] = self.pick(np.nan, 0.0)

    # The study

    def add_oddities(self):
        rng = self.rng
        frame = self.frame
        if self.has("second date", 0.2):
            days = pd.to_timedelta(rng.integers(24 * 800, size=self.n_rows), "h")
            frame["joined"] = (pd.Timestamp("2019-01-01") + days).strftime("%Y-%m-%d %H:%M")
        if not self.is_regression and "opened" in frame and self.has("late date", 0.3):
            closed = pd.to_datetime(frame["opened"]) + pd.to_timedelta(rng.integers(1, 60, self.n_rows), "D")
            frame["closed_on"] = closed.dt.strftime("%Y-%m-%d").where(frame["outcome"] == "bad")
        if self.has("useless text", 0.15):
            frame["comment"] = [" ".join(rng.choice([*FILLER_WORDS, *TEXT_WORDS], 9)) for _ in range(self.n_rows)]
        if self.has("copies", 0.12):
            n_copies = np.count_nonzero(~self.is_new) // 2
            self.frame.iloc[1 : 2 * n_copies : 2] = frame.iloc[0 : 2 * n_copies : 2].to_numpy()
        if self.has("identifier", 0.2):
            frame["case_id"] = [f"confidential-{number}" for number in rng.permutation(self.n_rows)]
        if self.has("few columns", 0.15):
            for name in ("noise", "floor_area", "income"):
                if name in frame:
                    self.set_column(name, role="ignored")
        if self.has("set weights", 0.15):
            names = frame.columns.intersection(["branch", "message", "opened", "month_no", "store", "merchant_id"])
            for name in names:
                self.set_column(name, **self.pick({"weight": 0}, {"weight": 3}, {"role": "ignored"}, {"fixed": True}))

    def add_study_settings(self):
        settings = self.settings
        if "time_column" not in settings and "group_column" not in settings and self.has("fold column", 0.35):
            self.frame["part"] = self.rng.choice(["first", "second", "third"], self.n_rows)
            settings["fold_column"] = "part"
        if not self.is_regression and self.has("cleaning", 0.2):
            settings["cleaning"] = self.pick({"tomek": "both"}, {"tomek": "larger-class", "subset": "batch"})
        if "time" in self.features and self.has("more folds", 0.4):
            settings["folds"] = 6  # a trend needs several earlier folds
        if self.has("sample", 0.15):
            settings["sample"] = 120
        if self.has("repeats", 0.15):
            settings["repeats"] = 2
        if self.has("drop irrelevant", 0.15):
            settings["drop_irrelevant"] = True
        if self.has("manhattan", 0.15):
            settings["norm"] = "manhattan"

    def add_blanks(self):
        if self.has("blank targets", 0.15):
            self.frame["outcome"] = self.frame["outcome"].mask(self.rng.random(self.n_rows) < 0.05)
        if not self.has("blanks", 0.4):
            return
        for name in self.frame.columns.difference(["outcome", "part", "decided", "grade"]):
            training_rate = self.pick(0.0, 0.02, 0.15)
            if name in (self.settings.get("time_column"), self.settings.get("group_column")):
                training_rate = 0.0  # a study refuses blanks in a column that makes its folds
            rate = np.where(self.is_new, 0.1, training_rate)
            self.frame[name] = self.frame[name].mask(self.rng.random(self.n_rows) < rate)
