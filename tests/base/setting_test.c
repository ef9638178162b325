/* Settings in messages: words by default, and a program's own names if it gives any.
 * Time: 1 s */
#include "base/setting.h"
#include "support/harness.h"

#include <string.h>

static void name_the_memory(void *user, char name[POLYA_SETTING_NAME_SIZE], const char *key)
{
    if (strcmp(key, "memory") == 0)
        snprintf(name, POLYA_SETTING_NAME_SIZE, "%s", (const char *)user);
}

static void keep_notice(void *user, polya_notice_level level, const char *text)
{
    (void)level;
    fault_set(user, "%s", text);
}

static void errors_and_notices_take_the_callers_names(void)
{
    polya_context *own = polya_context_new();
    REQUIRE(own);
    fault notice;
    polya_context_on_notice(own, keep_notice, &notice);
    fault_set(&own->why, "raise " MEMORY_SETTING ", or run " DEVICE_TEST);
    EXPECT_TEXT(polya_context_error(own), "raise the memory limit, or run the device test");

    polya_context_on_setting_name(own, name_the_memory, "memory=");
    EXPECT_TEXT(polya_context_error(own), "raise memory=, or run the device test");
    context_notify(own, POLYA_NOTICE_INFO, "%s", own->why.text);
    EXPECT_TEXT(notice.text, "raise memory=, or run the device test");
    polya_context_free(own);
}

static void a_real_refusal_names_no_command(void)
{
    EXPECT_FAILURE(polya_context_set_device(ctx, "toaster"), POLYA_EINPUT,
                   "numbers from the table of devices such as 0 or 0,2, not 'toaster'");
}

static void other_text_stays_as_it_is(void)
{
    static const char *const texts[] = {"", "the memory limit.txt", "caf\303\251 \360\237\247\212",
                                        "100%n", "two:\n  a\\b"};
    char shown[64];
    for (size_t i = 0; i < LENGTH(texts); i++) {
        setting_name_all(shown, sizeof shown, texts[i], name_the_memory, "M");
        EXPECT_TEXT(shown, texts[i]);
    }
    setting_name_all(shown, 10, "raise " MEMORY_SETTING " now", NULL, NULL);
    EXPECT_TEXT(shown, "raise the");
}

static void control_bytes_and_broken_characters_are_escaped(void)
{
    static const char *const texts[][2] = {
        {"\033[2J\a\t\177", "\\x1B[2J\\x07\\x09\\x7F"},
        {"a\npolya: b\r", "a\\x0Apolya: b\\x0D"},
        {"caf\351 \303", "caf\\xE9 \\xC3"},
        {"\302\233 \300\200 \355\240\200", "\\xC2\\x9B \\xC0\\x80 \\xED\\xA0\\x80"},
        {"\016memory\037x\017", "\\x0Ememory\\x1Fx\\x0F"},
        {"\016memory\037cut", "\\x0Ememory\\x1Fcut"},
        {"\016" MEMORY_SETTING "\017", "\\x0Ethe memory limit\\x0F"}};
    for (size_t i = 0; i < LENGTH(texts); i++) {
        fault_set(&ctx->why, "%s", texts[i][0]);
        EXPECT_TEXT(polya_context_error(ctx), texts[i][1]);
    }
}

SUITE(TEST(errors_and_notices_take_the_callers_names), TEST(a_real_refusal_names_no_command),
      TEST(other_text_stays_as_it_is), TEST(control_bytes_and_broken_characters_are_escaped));
