"""`hardpoint import`"""
