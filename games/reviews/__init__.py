"""Reviews: where a finished match turned, judged from what a seat knew."""
