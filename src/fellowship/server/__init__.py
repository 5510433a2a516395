"""What runs the application on a computer: its port, data folder, threads and processes."""
