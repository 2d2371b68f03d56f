"""The forms that make corrections. Each reruns on its own, so it opens its own connection."""
