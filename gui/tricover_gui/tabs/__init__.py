"""The tabs in the middle of the window, which show the attributes, the results and the scored cases."""
