"""A page's modules and stylesheets, joined and minified, so that a first visit takes few requests.

The server does this on demand, so the sources stay plain files and a host needs no Node.
"""
