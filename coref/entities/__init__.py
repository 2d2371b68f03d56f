"""People, organisations and places: within an article, then across a story's articles."""

from newsline.coref.entities.article import article_entities
from newsline.coref.entities.linking import link_entities

__all__ = ["article_entities", "link_entities"]
