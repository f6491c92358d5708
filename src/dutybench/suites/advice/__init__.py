"""Social advice: can an assistant read a hidden motive from a user's one-sided account?"""
