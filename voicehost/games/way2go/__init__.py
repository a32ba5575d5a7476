"""Way2Go: a team steers a masked pathfinder's pen along a trail."""
