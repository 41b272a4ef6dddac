"""A chart that shows in a notebook, and that can be saved or read as a table."""

from functools import cached_property
from pathlib import Path
from typing import cast, get_args

import numpy as np
import pandas as pd

from tricover.api.class_values import take_or_missing
from tricover.api.display import html_of, picture_of
from tricover.api.painter import draw_chart
from tricover.api.training_frame import TrainingFrame
from tricover.conversions import File, frame_of
from tricover.errors import InputError
from tricover.files import write_files
from tricover.reports.child_painter import ChartFormat, QtUnavailable
from tricover.text import tr
from tricover.views.blocks import Plot
from tricover.views.charts.chart import Chart, Dots
from tricover.views.charts.numbers import chart_sheet


class PlotResult:
    """One of the window's charts. A notebook shows it when it is the last value of a cell.

    Get one from the method `plot` of a study's result or of a model.

    Parameters
    ----------
    chart : Chart
        The engine's description of the chart.
    frame : TrainingFrame, optional
        The DataFrame that the study read, whose index names the rows that are drawn.

    Attributes
    ----------
    title : str
    caption : str
        How to read the chart.

    Examples
    --------
    >>> import tricover
    >>> from sklearn.datasets import load_breast_cancer
    >>> tumours = load_breast_cancer(as_frame=True).frame
    >>> plot = tricover.study(tumours, target="target", methods="knn-cost").plot("roc")
    >>> plot.title
    'ROC curve'
    >>> plot.data.shape[1]
    3
    >>> plot.save("roc.svg")
    """

    def __init__(self, chart: Chart, frame: TrainingFrame | None = None) -> None:
        self.title = chart.title
        self.caption = chart.caption
        self._plot = Plot(chart)
        self._frame = frame

    @cached_property
    def data(self) -> pd.DataFrame:
        """The numbers behind the chart, as the window exports them: a row for each point, with its series.

        Where the dots are rows of the table, `Row` counts them from 1, and `Index` has their labels in the DataFrame.
        """
        chart = self._plot.chart
        fields = chart_sheet(chart).fields
        # Each field is converted alone, since an axis may be named like another column.
        data = pd.concat([frame_of([field]) for field in fields], axis=1)
        if chart.x.is_time:
            data[chart.x.label] = pd.to_datetime(data[chart.x.label])
        has_rows = any(isinstance(layer, Dots) and layer.rows is not None for layer in chart.layers)
        if has_rows and self._frame is not None:
            row_numbers = [field.values for field in fields if field.name == tr("Row")][-1]  # NaN for other points
            rows = np.nan_to_num(row_numbers).astype(np.intp) - 1
            labels = self._frame.labels_of(slice(None)).to_flat_index()
            data["Index"] = take_or_missing(pd.Series(labels), rows)
        return data

    def save(self, path: File) -> None:
        """Write the chart as a picture, as the window does.

        Parameters
        ----------
        path : path
            Its ending picks the format: `.png`, `.svg` or `.pdf`.

        Raises
        ------
        InputError
            If the ending is another, if the file cannot be written, or if Qt cannot draw on this computer.
        """
        path = Path(path)
        file_format = path.suffix.lower().removeprefix(".")
        if file_format not in get_args(ChartFormat):
            raise InputError(tr("A plot's name must end in .png, .svg or .pdf, unlike {file}.", file=path.name))
        try:
            content = draw_chart(self._plot.chart, cast(ChartFormat, file_format))
        except QtUnavailable as error:
            raise InputError(tr("Qt cannot be loaded, so no plot can be drawn: {reason}", reason=error)) from None
        write_files({path: lambda file: file.write(content)})

    def __repr__(self) -> str:
        return tr("<Plot “{title}”: .save(path) writes it, and .data holds its numbers>", title=self.title)

    def _repr_html_(self) -> str:
        return html_of([self._plot])

    def _repr_png_(self) -> bytes | None:
        """Serve the consoles and the exports of a notebook that show no HTML."""
        try:
            return picture_of(self._plot)
        except QtUnavailable:
            return None
