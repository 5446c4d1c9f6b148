openings-unusable = cannot take openings from { $path }: { $cause }
match-unsaved = cannot save the games in { $path }: { $cause }
