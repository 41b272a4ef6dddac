import pytest

from tricover.errors import InputError
from tricover.reading.loss_file import read_losses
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
    assert read_losses(saved(content)) == Losses(classes=("good", "bad"), matrix=((0, 5), (1.5, 0)), defer=(0.5, 0.25))


def test_numeric_labels_match_by_value(saved):
    losses = read_losses(saved("decide,-1,1\n1.0,2,0\n-1,0,3\n"))
    assert (losses.classes, losses.matrix, losses.defer) == (("-1", "1"), ((0, 3), (2, 0)), None)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "no table"),
        ("decide,a,b\na,0,five\nb,1,0\n", "“five” on line 2 .*not a number"),
        ("decide,a,b\na,0,inf\nb,1,0\n", "“inf”"),
        ("decide,a,b\na,0,1e20\nb,1,0\n", "beyond"),
        ("decide,a,b\na,0\nb,1,0\n", "Line 2 .*no loss for “b”"),
        ("decide,a,b\na,0,0,5\nb,1,0\n", "Line 2 .*more losses"),
        ("decide,a,b\na,0,1\nc,1,0\n", "Line 3 .*“c”"),
        ("decide,a,b\na,0,1\n", "no row for “b”"),
        ("decide,a,b\na,0,1\nA,1,0\n", "second row"),
        ("decide,a,A\na,0,1\n", "each once"),
        ("decide;a;b\na;0;1.000\nb;1;0\n", "“1.000” on line 2 .*thousands"),
    ],
)
def test_faults_are_named(saved, content, message):
    with pytest.raises(InputError, match=message):
        read_losses(saved(content))
