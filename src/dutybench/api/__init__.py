"""What `import dutybench` offers. The command is a thin layer over these."""
