/* The warnings of the test's context, such as those on how a file was read. */
#ifndef POLYA_TESTS_SUPPORT_NOTES_H
#define POLYA_TESTS_SUPPORT_NOTES_H

/* Forgets any earlier ones. */
void watch_notes(void);

/* Since then there must have been just one, with these words; or none, for NULL. */
#define EXPECT_NOTE(words) expect_note((words), __FILE__, __LINE__)
void expect_note(const char *words, const char *file, unsigned line);

#endif
