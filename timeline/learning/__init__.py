"""Learners of temporal relations, over the algebra and the solver. `methods.train` is the way in."""
