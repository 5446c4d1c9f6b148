## Files of games

input-no-files = it holds no file that ends in { $endings }

## The HTML picture

picture-unreadable = it cannot be read
picture-over-record = it holds a game's record
picture-over-other = it holds something else, and its name does not end in .html
picture-unread-pipe = it is a pipe or a device that nothing is reading ({ $error })
picture-is-record = { $path } cannot hold both the record and the HTML picture
picture-refused = cannot draw in { $path }: { $cause }
index-no-home = there is no home folder

## The progress bar

progress-share = { $percent }%, { $time } left
progress-bytes = { $bytes } so far

## Times on the command line

seconds-not-positive = give a number of seconds above 0, such as 2.5
seconds-not-a-number = give a number of seconds, such as 2.5

## Standard input

# In place of a file's name.
input-standard = standard input
