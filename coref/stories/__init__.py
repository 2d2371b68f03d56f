"""Which articles tell one story, and what to call it."""

from newsline.coref.stories.grouping import group_stories
from newsline.coref.stories.profile import ArticleProfile, profile_article
from newsline.coref.stories.titles import story_title

__all__ = ["ArticleProfile", "group_stories", "profile_article", "story_title"]
