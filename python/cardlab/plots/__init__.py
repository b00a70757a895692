"""Figures and the page. Only cardlab-plot and Result.plot are stable interfaces to them."""
