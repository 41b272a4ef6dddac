"""Free text: which columns are text, what the encoder learns, and what it must never see or keep."""

import zipfile

import numpy as np
import pandas as pd
import pytest

import tricover
from tests.samples import credit_frame, saved
from tricover.features.kinds import text as text_kind
from tricover.features.text import linear_model
from tricover.features.text.detection import is_free_text
from tricover.features.text.model import fit_text_model
from tricover.features.text.terms import split_terms
from tricover.features.text.vocabulary import fit_vocabulary
from tricover.features.training_target import TrainingTarget
from tricover.project.file import read_project
from tricover.reading.reader import read_table
from tricover.scoring.explain import explain_held_out
from tricover.studies.results import Results
from tricover.views.why.reasons import reason_lines
from tricover.views.why.support import support_lines

FILLER = ["the", "we", "you", "see", "later", "this", "week", "with", "about", "from", "here", "again", "some", "more"]
TELLING = {"ham": ["lunch", "meeting", "mum"], "spam": ["prize", "winner", "jackpot"], "bill": ["invoice", "refund"]}
TELLING |= {"post": ["parcel", "courier"]}
CHINESE_FILLER = ["我们", "今天", "这个", "一下", "可以", "已经", "那里", "时候", "大家", "觉得"]
CHINESE_TELLING = {"ham": ["开会", "吃饭"], "spam": ["中奖", "优惠"]}


def messages(rows=300, seed=0, classes=("ham", "spam"), filler=FILLER, telling=TELLING, space=" "):
    random = np.random.default_rng(seed)
    labels = random.choice(classes, rows)
    texts = []
    for label in labels:
        words = [*random.choice(filler, 7), random.choice(telling[label])]
        texts.append(space.join(random.permutation(words)))
    return pd.DataFrame({"message": texts, "class": labels})


def studied(table, **options):
    return tricover.study(table, **{"target": "class", "folds": 3, **options})


def error_rate(result, method):
    return result.results.outcomes[method].classification_metrics.error_rate


def column_of(cells, name, folder):
    return read_table(saved(pd.DataFrame({"n": np.arange(len(cells)) * 0.5, name: cells}), folder)).column(name)


def made_up(template, rows=120):
    random = np.random.default_rng(0)

    def word():
        return "".join(random.choice(list("abcdefghiklmnoprstu"), 6))

    def chinese(count):
        return "".join(chr(code) for code in random.integers(0x4E00, 0x4F00, count))

    return [
        template.format(a=word(), b=word(), A=word().title(), B=word().title(), n=1000 + row, z=chinese(3))
        for row in range(rows)
    ]


@pytest.mark.parametrize(
    ("name", "template", "is_text"),
    [
        ("x", "my {a} does not {b} any more", True),
        ("x", "HIT A BIRD AT {n} FEET, NO DAMAGE", True),
        ("x", "这个{z}真的很好用，下次还会再买", True),
        ("description", "{A} {B} {n}", True),
        ("product name", "{A} {B}", True),
        ("x", "{A} Wins The {B} Cup Again", True),
        ("x", "{A} {B}", False),
        ("x", "{A}, Mr. {B} {A}", False),
        ("x", "{z}", False),
        ("customer name", "{a} van der {b}", False),
        ("x", "{n} {a} street, {b} town", False),
        ("x", "{A}straße {n}, in {b} am see", False),
        ("x", "北京市{z}区{z}路{n}号", False),
        ("x", "{a}.{b}@example.com", False),
        ("comment", "REF-{n}-{a}", False),
    ],
)
def test_free_text_is_told_from_names_addresses_and_references(name, template, is_text, tmp_path):
    assert is_free_text(column_of(made_up(template), name, tmp_path)) == is_text


def test_a_few_long_answers_are_a_category(tmp_path):
    answers = ["I agree with this in full", "I do not agree with this at all"] * 60
    assert not is_free_text(column_of(answers, "answer", tmp_path))


def test_conjugate_gradients_reach_the_ridge_solution(monkeypatch):
    monkeypatch.setattr(linear_model, "MIN_IMPROVEMENT", -np.inf)
    table = messages(60)
    terms = split_terms(table["message"].tolist())
    texts = np.arange(60)
    matrix = fit_vocabulary(terms, texts).transform(terms, texts)
    target = (table["class"] == "spam").to_numpy() - 0.5
    weights = 1.0 + texts % 3
    folds = texts % linear_model.N_FOLDS

    fit = linear_model.fit_linear_model(matrix, target, weights, folds)

    X = (matrix.counts @ matrix.features).toarray()
    training_weights = weights[:, None] * (folds[:, None] != np.arange(linear_model.N_FOLDS))
    scales = linear_model._naive_bayes_scales(matrix, target, training_weights)
    for fold in range(linear_model.N_FOLDS):
        scaled = X * scales[:, fold]
        weighted = scaled.T * training_weights[:, fold]
        coef = np.linalg.solve(weighted @ scaled + np.eye(X.shape[1]), weighted @ target)
        assert fit.out_of_fold_scores[folds == fold] == pytest.approx((scaled @ coef)[folds == fold], abs=1e-6)


def test_a_training_text_is_not_scored_by_its_own_label():
    table = messages(200)
    terms = split_terms(table["message"].tolist())
    noise = np.random.default_rng(1).integers(2, size=200).astype(float)

    model = fit_text_model(terms, np.arange(200), TrainingTarget(noise, ("a", "b")))

    assert not model.is_informative
    assert np.corrcoef(model.transform(terms)[:, 0], noise)[0, 1] < 0.15


@pytest.mark.parametrize(
    "kind",
    [
        {},
        {"classes": ("ham", "spam", "bill")},
        {"classes": ("ham", "spam", "bill", "post")},
        {"filler": CHINESE_FILLER, "telling": CHINESE_TELLING, "space": ""},
    ],
    ids=["two classes", "three classes", "four classes", "Chinese"],
)
def test_text_alone_is_studied_and_its_reasons_name_the_words(kind):
    result = studied(messages(**kind))
    new = messages(40, seed=1, **kind)

    scored = result.score(new, method="ctk-plus")

    assert max(error_rate(result, method) for method in ("ctk-plus", "knn", "ctk")) < 0.1
    assert not result.results.study.leaks
    assert (scored["decision"] == new["class"]).all()
    telling = kind.get("telling", TELLING)
    for reason, label in zip(scored["reason_1"], new["class"], strict=True):
        assert reason.startswith("message has “")
        assert any(word in reason for word in telling[label])


def test_text_predicts_a_number():
    table = messages()
    table["class"] = np.where(table["class"] == "spam", 100, 10) + np.random.default_rng(0).normal(size=300)
    scored = studied(table).score(pd.DataFrame({"message": ["you see the jackpot", "we see about lunch"]}))
    assert scored["decision"].tolist() == pytest.approx([100, 10], abs=10)
    assert "jackpot" in scored["reason_1"][0]


def test_held_out_rows_change_nothing_that_a_fold_learns():
    table = messages().assign(fold=np.arange(300) % 3)
    changed = table.copy()
    others = (table["fold"] == 0) & (table.index >= 150)
    changed.loc[others, "message"] += " lunch prize brandnew"
    changed.loc[table["fold"] == 0, "class"] = "ham"

    first, second = (studied(rows, fold_column="fold").results for rows in (table, changed))

    untouched = table.index[(table["fold"] == 0) & ~others]
    spam_risks = []
    for results in (first, second):
        spam = results.loss.classes.index("spam")
        spam_risks.append(results.probabilities("ctk-plus")[results.case_of_row[untouched], spam])
    assert spam_risks[0].tolist() == spam_risks[1].tolist()


def test_the_order_of_the_rows_changes_no_decision():
    table = messages()
    table.loc[::7, "class"] = "ham"
    shuffled = table.sample(frac=1, random_state=0)
    first, second = (studied(rows).decisions for rows in (table, shuffled))
    for name in ("fold", "ctk", "ctk-plus"):
        assert second[name].tolist() == first[name][shuffled.index].tolist()


def test_a_case_scores_the_same_alone_and_in_any_spelling():
    result = studied(messages())
    new = messages(20, seed=1)
    together = result.score(new, method="ctk-plus")["p_spam"].tolist()
    alone = [result.score(new[row : row + 1], method="ctk-plus")["p_spam"].item() for row in range(20)]
    shouted = new.assign(message=new["message"].str.upper().str.replace(" ", "  "))
    assert alone == together
    assert result.score(shouted, method="ctk-plus")["p_spam"].tolist() == together


def test_an_exported_model_holds_no_text_and_scores_alike(tmp_path):
    table = messages()
    table.loc[5, "message"] = None
    result = studied(table)
    result.write(tmp_path, (), painter=None)
    tricover.export(tmp_path / "study.tricover", tmp_path / "model.tricover")

    with zipfile.ZipFile(tmp_path / "model.tricover") as archive:
        content = b"".join(archive.read(name) for name in archive.namelist())
    new = pd.concat([messages(30, seed=1), table[:10]], ignore_index=True)
    expected = result.score(new)

    assert not [word for word in ("jackpot", "lunch", "meeting") if word.encode() in content]
    for name in ("study.tricover", "model.tricover"):
        assert tricover.load(tmp_path / name).score(new).equals(expected)


def test_why_marks_the_words_and_shows_similar_messages_also_after_saving(tmp_path):
    table = messages()
    result = studied(table)
    result.write(tmp_path, (), painter=None)
    row = int(table["message"].str.contains("jackpot").argmax())

    study = read_project(tmp_path / "study.tricover").study

    why = explain_held_out(result.results, "ctk-plus", row)
    why_after_saving = explain_held_out(Results(study, study.settings), "ctk-plus", row)

    marked = next(line for line in reason_lines(why) if line.marks)
    assert marked.text == table["message"][row]
    assert any("jackpot" in marked.text[start:stop] for start, stop in marked.marks)
    similar = [line.text for line in support_lines(why) if line.tone == "note" and line.row >= 0]
    assert len(similar) == 5 and set(similar) <= set(table["message"][table["class"] == "spam"])
    assert any("jackpot" in text for text in similar)
    assert reason_lines(why_after_saving) == reason_lines(why)


def test_random_notes_are_left_out_and_new_cases_need_not_have_them(tmp_path):
    table = credit_frame().assign(notes=messages(240)["message"])

    result = studied(table, methods="knn-cost")

    assert any("“notes”" in notice and "do not predict" in notice for notice in result.results.study.notices)
    new = credit_frame(30, seed=1)
    with_notes = result.score(new.assign(notes="call the jackpot winner"), method="knn-cost")
    assert result.score(new, method="knn-cost")["decision"].equals(with_notes["decision"])
    result.write(tmp_path, (), painter=None)
    tricover.export(tmp_path / "study.tricover", tmp_path / "model.tricover", "knn-cost")
    exported = tricover.load(tmp_path / "model.tricover")
    assert exported.score(new.assign(notes="the jackpot"))["decision"].equals(with_notes["decision"])
    assert not len(exported.policy().dataset.schema.encoders[-1].model.vocabulary.hashes)


@pytest.mark.parametrize(
    "cells",
    [
        [None] * 240,
        [None] * 239 + ["the only text there is"],
        [f"word{row}" for row in range(240)],
        ["!"] * 240,
        list(range(240)),
        ["x" * 99_000, "so many words " * 7000, *["short"] * 238],
    ],
    ids=["blank", "one text", "single words", "one mark", "numbers", "huge"],
)
def test_odd_texts_give_a_result(cells):
    result = studied(credit_frame().assign(notes=cells), columns={"notes": {"kind": "text"}})
    scored = result.score(credit_frame(3, seed=1).assign(notes=[None, "never seen", "😀"]), method="ctk-plus")
    assert error_rate(result, "ctk-plus") < 0.25
    assert scored["p_bad"].between(0, 1).all()


def test_too_much_text_is_refused(monkeypatch):
    monkeypatch.setattr(text_kind, "MAX_CHARACTERS", 1000)
    with pytest.raises(tricover.InputError, match="“message” have more than the limit of 1,000 characters"):
        studied(messages())


@pytest.mark.parametrize("columns", [["message"], ["message", "class"], ["number", "message"]])
def test_no_message_is_skipped_as_a_footnote_or_a_blank_line(columns, tmp_path):
    model = studied(messages())
    new = messages(30, seed=1).assign(number=range(30))
    new.loc[25:, "class"] = None
    new.loc[20, "message"] = None
    new.loc[27, "message"] = "(1) a much longer message than any other: " + "it goes on " * 10

    scored = model.score(saved(new[columns], tmp_path))

    assert len(scored) == 30
