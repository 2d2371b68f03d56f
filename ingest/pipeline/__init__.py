"""Driving the stages, from delivered articles and corrections to stored stories."""
