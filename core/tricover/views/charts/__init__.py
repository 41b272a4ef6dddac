"""Charts as plain data. `chart.py` defines the layers, and the other modules build charts from them."""
