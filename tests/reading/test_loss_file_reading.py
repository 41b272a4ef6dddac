import pandas as pd
import pytest

from tricover.errors import InputError
from tricover.reading.loss_file import losses_from_frame, read_loss_file
from tricover.settings.study import Losses


@pytest.mark.parametrize(
    "content",
    [
        "decide,good,bad\ngood,0,5\nbad,1.5,0\ndefer,0.5,0.25\n",
        "\ufeffdecide;good;bad\r\nDefer;0,5;0,25\r\nBAD;1,5;0\r\n Good ;0;5\r\n;;\r\n",
        "Costs in euros\n\n\tgood\tbad\ngood\t0\t€5\nbad\t1.5\t0\ndefer\t.5\t.25".encode("utf-16"),
        "good bad\ngood 0 5\nbad 1.5 0\ndefer 0.5 0.25\n",
    ],
)
def test_forms_of_one_loss_file(saved, content):
    assert read_loss_file(saved(content))[0] == Losses(
        classes=("good", "bad"), matrix=((0, 5), (1.5, 0)), defer=(0.5, 0.25)
    )


def test_numeric_labels_match_by_value(saved):
    losses = read_loss_file(saved("decide,-1,1\n1.0,2,0\n-1,0,3\n"))[0]
    assert (losses.classes, losses.matrix, losses.defer) == (("-1", "1"), ((0, 3), (2, 0)), None)


def test_named_actions_and_formulas(saved):
    content = 'decide,leaves,stays\nwait,12 * [Monthly fee],0\nphone,=fee,=4\ngift,3,"max(9, fee)"\nDefer,2,2\n'
    matrix = (("12 * [Monthly fee]", 0), ("fee", 4), (3, "max(9, fee)"))
    expected = Losses(classes=("leaves", "stays"), actions=("wait", "phone", "gift"), matrix=matrix, defer=(2, 2))
    assert read_loss_file(saved(content)) == (expected, [])
    for index in (None, 0):
        assert losses_from_frame(pd.read_csv(saved(content), index_col=index)) == (expected, [])


@pytest.mark.parametrize("corner", ["actual\\predicted", "True class / decision", "truth"])
def test_a_corner_that_puts_the_truth_in_the_rows(saved, corner):
    losses, notices = read_loss_file(saved(f"{corner},ill,well,defer\nill,0,9,2\nwell,1,0,3\n"))
    assert losses == Losses(classes=("ill", "well"), matrix=((0, 1), (9, 0)), defer=(2, 3))
    assert corner in notices[0]
    assert read_loss_file(saved("predicted\\actual,ill,well\nill,0,1\nwell,9,0\n"))[0].matrix == losses.matrix


def test_gains_and_classes_that_differ_in_case(saved):
    losses = read_loss_file(saved("Profit,Aa,aa\naa,0,1\nAa,3,-2\n"))[0]
    assert losses == Losses(classes=("Aa", "aa"), matrix=((3, -2), (0, 1)), gains=True)
    assert losses_from_frame(pd.DataFrame([[0, 5], [1, 0]]))[0] == Losses(classes=("0", "1"), matrix=((0, 5), (1, 0)))


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "no table"),
        ("decide,a,b\na,0,5O\nb,1,0\n", "Line 2 .*“5O” is not a number"),
        ("decide,a,b\na,0,1..5\nb,1,0\n", "not a number"),
        ("decide,a,b\na,0,inf\nb,1,0\n", "“inf”"),
        ("decide,a,b\na,0,1e20\nb,1,0\n", "over the limit of 1e15"),
        ("decide,a,b\na,0\nb,1,0\n", "Line 2 .*no loss for “b”"),
        ("decide,a,b\na,0,0,5\nb,1,0\n", "Line 2 .*more losses"),
        ("decide,good,bad\ngood,0,1\nbadd,1,0\n", "Line 3 .*no row for “bad”.*“badd”"),
        ("decide,a,b\na,0,1\n", "no row for “b”"),
        ("decide,a,b\na,0,1\nA,1,0\n", "second row"),
        ("decide,a,a\na,0,1\n", "each once"),
        ("decide;a;b\na;0;1.000\nb;1;0\n", "Line 2 .*“1.000”.*thousands"),
    ],
)
def test_faults_are_named(saved, content, message):
    with pytest.raises(InputError, match=message):
        read_loss_file(saved(content))
