"""What belongs to one player: free chips, records, coaching and their own choices."""
