"""The palette is legible in both themes, and its meanings stay apart for colour-blind readers."""

from itertools import combinations

import numpy as np
import pytest

from tricover.views import palette

# Machado, Oliveira and Fernandes (2009), at full severity. The matrices act on linear RGB.
VISION = {
    "normal": np.eye(3),
    "deuteranopia": [[0.367322, 0.860646, -0.227968], [0.280085, 0.672501, 0.047413], [-0.011820, 0.042940, 0.968881]],
    "protanopia": [[0.152286, 1.052583, -0.204868], [0.114503, 0.786281, 0.099216], [-0.003882, -0.048116, 1.051998]],
}
RGB_TO_XYZ = np.array([[0.4124, 0.3576, 0.1805], [0.2126, 0.7152, 0.0722], [0.0193, 0.1192, 0.9505]])
CLEARLY_DIFFERENT = 18  # in CIELAB units, of which about 2 can just be noticed

both_themes = pytest.mark.parametrize("is_dark", [False, True])


def linear_rgb(colour):
    channels = np.array(palette.rgb(colour)) / 255
    return np.where(channels <= 0.04045, channels / 12.92, ((channels + 0.055) / 1.055) ** 2.4)


def contrast(first, second, is_dark):
    """The contrast ratio of WCAG 2."""
    darker, lighter = sorted(RGB_TO_XYZ[1] @ linear_rgb(colour.in_theme(is_dark)) for colour in (first, second))
    return (lighter + 0.05) / (darker + 0.05)


def cielab(colour, vision):
    seen = np.clip(VISION[vision] @ linear_rgb(colour), 0, 1)
    xyz = RGB_TO_XYZ @ seen / RGB_TO_XYZ.sum(axis=1)
    x, y, z = np.where(xyz > 0.008856, np.cbrt(xyz), 7.787 * xyz + 16 / 116)
    return np.array([116 * y - 16, 500 * (x - y), 200 * (y - z)])


def confusable_pairs(colours, is_dark, vision):
    pairs = []
    for first, second in combinations([colour.in_theme(is_dark) for colour in colours], 2):
        difference = np.linalg.norm(cielab(first, vision) - cielab(second, vision))
        if difference < CLEARLY_DIFFERENT:
            pairs.append((first, second, round(difference)))
    return pairs


def test_the_simulation_confuses_red_with_green():
    red_and_green = [palette.ThemedColour(colour, colour) for colour in ("#d62728", "#2ca02c")]
    assert not confusable_pairs(red_and_green, False, "normal")
    assert confusable_pairs(red_and_green, False, "deuteranopia")


@both_themes
def test_text_has_the_contrast_that_wcag_asks_for(is_dark):
    for surface in (palette.PAPER, palette.PANEL, palette.HOVER, palette.ACCENT_WASH, palette.WARNING_WASH):
        for text in (palette.INK, palette.SOFT_INK, palette.ACCENT, palette.COST):
            assert contrast(text, surface, is_dark) >= 4.5, (text, surface)
    assert contrast(palette.WARNING, palette.PAPER, is_dark) >= 4.5
    assert contrast(palette.ON_ACCENT, palette.ACCENT_FILL, is_dark) >= 4.5


@both_themes
def test_marks_and_the_edges_of_fields_stand_out_from_the_page(is_dark):
    for mark in (*palette.SERIES, palette.BASELINE, palette.MUTED, palette.OUTLINE, palette.ACCENT_FILL):
        assert contrast(mark, palette.PAPER, is_dark) >= 3, mark


@both_themes
@pytest.mark.parametrize("vision", VISION)
def test_colours_that_share_a_chart_stay_apart(is_dark, vision):
    meanings = [palette.ACCENT, palette.BASELINE, palette.COST, palette.MUTED]
    assert confusable_pairs(meanings, is_dark, vision) == []
    two_classes_and_review = [*palette.SERIES[:2], palette.MUTED]
    assert confusable_pairs(two_classes_and_review, is_dark, vision) == []
    # Beyond five classes, the shapes of the dots must help.
    assert confusable_pairs(palette.SERIES[:5], is_dark, vision) == []


@both_themes
def test_no_class_has_a_colour_that_means_something_else(is_dark):
    colours = [*palette.SERIES, palette.ACCENT, palette.COST, palette.WARNING, palette.MUTED]
    assert confusable_pairs(colours, is_dark, "normal") == []
