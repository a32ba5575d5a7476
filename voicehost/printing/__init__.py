"""Way2Go's paper parts. Each sheet is drawn once, and then written as PDF or SVG."""
