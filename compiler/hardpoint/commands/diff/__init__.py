"""`hardpoint diff`"""
