from html.parser import HTMLParser


class Page(HTMLParser):
    """The tags and the text of some HTML, as a browser would read them."""

    def __init__(self, html):
        super().__init__()
        self.tags = []
        self.text = ""
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)

    def handle_data(self, text):
        self.text += text
