"""Cross-validation: folds, running a study, its results and their history.

Read the modules in this order:

1. `preparing`, `related`, `folds` and `futures` choose the rows and split them.
2. `running` and `jobs` fit the models, and `study` holds their held-out predictions.
3. `deciding` turns those into decisions, which `results` and `outcomes` hold with their losses.
4. `savings`, `intervals` and `recommendation` compare the methods.

Most of the others each compute one analysis, such as `curves`, `subgroups` or `leaks`.

Glossary
--------
attribute
    A feature.
case
    A row that is decided. In a study, it is a held-out row.
method
    A named way to decide: a learner's prediction, or a baseline.
baseline
    The best single answer for all cases, unless today's decisions are meant.
saving
    Another method's loss minus this method's, on the same cases.
K
    The number of neighbours or covers that vote.
capacity
    A limit on how many cases may get an action.
class shares in use
    The class prior among new cases, where the user states that it differs from the table's.
group
    Rows that are not independent, such as one customer's. The folds keep them together. A *known* group has
    rows among the training rows, and a *new* one has none.
subgroup
    The cases that share a level or a range of some column, for which results are shown separately.
cover, region, boundary
    A cover is a ball that holds training rows of one class. A case inside the covers of a single class lies in that
    class's region, and any other case lies in the boundary. See `learners.covers`.
the paper
    Wang, Zhang, Chen and Zhao (2016), whose methods decide the boundary cases. See docs/paper.md.
"""
