"""Dragging K and a point on the Map, in the real window: xvfb-run python -m benchmarks.map_drag [PROJECT ...]

With no project, it makes a study of 5,000 rows with two attributes. A redraw lasts from a move until it is painted.
"""

import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

import numpy as np
import pandas as pd
from PySide6.QtCore import QEventLoop

from benchmarks.driving import Driver
from tricover.project.file import Project
from tricover.reading.reader import read_table
from tricover.settings.study import Settings
from tricover_gui.tabs.map import MapTab

ROWS = 5000
MOVES = 25
REDRAW_DEADLINE_SECONDS = 10


def open_moons(driver: Driver) -> None:
    random = np.random.default_rng(0)
    angles, is_upper = random.uniform(0, np.pi, ROWS), random.random(ROWS) < 0.5
    x, y = np.where(is_upper, [np.cos(angles), np.sin(angles)], [1 - np.cos(angles), 0.5 - np.sin(angles)])
    frame = pd.DataFrame({"x": x, "y": y}) + random.normal(0, 0.25, (ROWS, 2))
    with TemporaryDirectory() as folder:
        frame.assign(moon=np.where(is_upper, "upper", "lower")).to_csv(Path(folder) / "moons.csv", index=False)
        table = read_table(Path(folder) / "moons.csv")
    driver.do(partial(driver.document.open, Project(table, Settings(target="moon"))))
    driver.do(driver.document.run)


def redraws(driver: Driver, tab: MapTab, moves: list[Callable[[], object]]) -> list[float]:
    seconds = []
    for move in moves:
        earlier, started = tab.map.view.chart, perf_counter()
        move()
        while tab.map.view.chart is earlier:
            if perf_counter() - started > REDRAW_DEADLINE_SECONDS:
                raise SystemExit("The Map was not drawn again after a move.")
            driver.application.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)
        tab.map.view.canvas.repaint()
        seconds.append(perf_counter() - started)
    return seconds


def time_drags(driver: Driver, method: str) -> dict[str, float]:
    """In seconds: the median and the slowest redraw of each drag, and the longest stall of the window."""
    stalls = [
        driver.do(partial(driver.document.show_method, method)).stall,
        driver.do(partial(driver.page, "map")).stall,
    ]
    tab: MapTab = driver.page("map")
    canvas, slider = tab.map.view.canvas, tab.side.k.slider
    found: dict[str, float] = {}
    stalls.append(driver.do(tab.side.place_button.click).stall)
    xs, ys = (
        np.interp(np.linspace(0.3, 0.7, MOVES), (0, 1), span) for span in (canvas.frame.x_span, canvas.frame.y_span)
    )
    drags = {"point": [partial(canvas.handle_moved.emit, x, y) for x, y in zip(xs, ys, strict=True)]}
    if slider.isVisible():
        drags["K"] = [partial(slider.setValue, k) for k in range(1, slider.maximum(), 2) if k != slider.value()]
    for name, moves in drags.items():
        slider.setSliderDown(name == "K")
        seconds = redraws(driver, tab, [*moves])
        found |= {f"{name}, median": median(seconds), f"{name}, slowest": max(seconds)}
        stalls.append(driver.do(partial(slider.setSliderDown, False)).stall)
        stalls.append(driver.do(moves[0]).stall)
    return found | {"longest stall": max(stalls)}


def report(driver: Driver) -> None:
    assert driver.document.results is not None
    for name, method in driver.document.results.methods.items():
        if not method.is_baseline and (method.uses_k or method.has_probabilities):
            found = time_drags(driver, name)
            print(f"{name}: " + "; ".join(f"{what} {1000 * seconds:.0f} ms" for what, seconds in found.items()))


if __name__ == "__main__":
    window = Driver()
    try:
        for path in sys.argv[1:]:
            window.do(partial(window.window.files.open, Path(path)))
            report(window)
        if not sys.argv[1:]:
            open_moons(window)
            report(window)
    finally:
        window.close()
