"""The sizes of text in the window and the reports, as multiples of the body's size. All larger text is bold."""

HEADING = 1.12  # of a section or a card
LEAD = 1.35  # a page's title, or the sentence that gives its answer
FIGURE = 1.9  # a key figure, or a report's title
TITLE = 2.6  # the product's name on the start page
