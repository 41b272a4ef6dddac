"""A whole method in one file, as it would stand in `methods/catalogue`."""

from tricover.methods.catalogue.neighbours import VOTES
from tricover.methods.method import Method
from tricover.methods.registry import register


class SecondNearest(Method):
    name, family = "second-nearest", VOTES

    def title(self):
        return "Second opinion"

    def help(self):
        return "The class of the second nearest row."

    def decide(self, question):
        return question.by_class(VOTES.of(question.evidence).labels[:, 1:2])


register(SecondNearest())
