"""The domain: values, time intervals, the relation algebra, the ILP and storylines."""
