"""Files that more than one separator, quotation mark or escape character could split."""

import pytest


@pytest.mark.parametrize(
    ("content", "first_row"),
    [
        ("1,5;2,5\n3,5;4,5\n6,1;7,2\n", ["1.5", "2.5"]),
        ("1,a;b,x\n2,c;d,y\n3,e;f,x\n", ["1", "a;b", "x"]),
        ("name;town, land;age\nAda;York, UK;3\nBo;Lund, SE;4\n", ["Ada", "York, UK", "3"]),
        ("name,n\n'Smith, J',1\n'Lee, K',2\n", ["Smith, J", "1"]),
        ("name,n\n'it\\'s',1\n'b',2\n", ["it's", "1"]),
        ("text,n\nhe said 'no' twice,1\nb,2\n", ["he said 'no' twice", "1"]),
        ('name,n\n"a, b",1\n\'x\',2\n"c",3\n', ["a, b", "1"]),
        ('text,n\n"say \\"hi\\", then go",1\n"b",2\n', ['say "hi", then go', "1"]),
        ('path,n\n"C:\\data\\",1\n"D:\\",2\n', ["C:\\data\\", "1"]),
        ('json,n\n"{""a"":""b\\""c""}",1\nx,2\n', ['{"a":"b\\"c"}', "1"]),
    ],
)
def test_the_dialect_that_splits_most_cleanly_is_chosen(read, content, first_row):
    assert [column.cell(0) for column in read(content).columns] == first_row
