"""Words to moves: templates, names, and matching by spelling and by sound."""
