shared-game = Shared game { $number }
