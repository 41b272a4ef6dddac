"""Checks of every stored record, made before a model is built from it. An index out of range would crash a kernel.

There is one function for each record, so they also specify the newest format. They check types, shapes, ranges, order
and agreement between records. A record that has no function, such as a third-party learner's, is accepted: unpacking
still checks it against its class's annotations.
"""
