"""Coefficients of agreement between assessors."""
