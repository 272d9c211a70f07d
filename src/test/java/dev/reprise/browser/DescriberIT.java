package dev.reprise.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import dev.reprise.element.Fingerprint;
import dev.reprise.element.Locator;
import dev.reprise.element.RecordKey;
import dev.reprise.element.Target;
import dev.reprise.store.Json;
import dev.reprise.testing.Chromium;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The describer borrows private code from Playwright, and its locators must mean to Playwright what they meant to it. */
@Tag("headless")
class DescriberIT {
    private static final String DESCRIBER = PageScript.exportsOf("browser/page/describe.js");

    private final Page page = Chromium.newPage();

    @AfterEach
    void closePage() {
        page.context().close();
    }

    private Target describe(String html) {
        page.setContent(html);
        return Json.parse(
                (String)
                        page.locator("[it]").evaluate("element => JSON.stringify(" + DESCRIBER + ".describe(element))"),
                Target.class);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<button it><img alt=Save> <span aria-hidden=true>x</span>now</button><button>Save</button>",
                "<style>b::before { content: 'Go ' }</style><a href=# it><b>on</b></a><a href=#>Go on further</a>",
                "<span id=a>First</span><span id=b hidden>name</span><input it aria-labelledby='a b' placeholder='Say \"hi\"'>",
                "<label>Size <select it name=size><option>S</select></label><select></select>",
                "<input it type=submit value='Send&nbsp;it' title=Send><input type=submit value=Send>",
                "<div hidden><span>Open</span></div><span it>Open</span>",
                "<div class=card><h3>One</h3><button>Edit</button></div><div class=card><h3>Two</h3><button it data-testid=edit>Edit</button></div>",
                "<table><tr><td><table><tr><td>Ann<td><i class=trash>&nbsp;</i><tr><td>Bo<td><i it class=trash>&nbsp;</i></table></table>",
                "<div><template shadowrootmode=open><p><input></p><p><input it></p></template></div>",
                "<p><template shadowrootmode=open>x</template></p><table><tr><td>Ann<td><input it aria-label=Note></table>",
                "<p><template shadowrootmode=open>x</template></p><label><input it> Note</label><input aria-label=Note>",
                "<label for=a>First</label><label>name <input it id=a></label><input aria-label='First name'><input title=First>",
                "<a href=# it>Edit</a><a href=#><span hidden>Never</span><span aria-label=Edit>Pencil</span></a>",
                "<label for=b>Send</label><button id=b>Go</button><button it><span>Send</span></button>",
                "<form><input name=contains><p><button>Go</button><p><button it>Go</button></form>",
                "<form id=f><input name=id><input it name='user[mail]'></form>"
            })
    void playwrightFindsTheSameElementByEveryLocator(String html) {
        Target target = describe(html);

        com.microsoft.playwright.Locator scope = target.record() == null
                ? page.locator(":root")
                : page.locator(target.record().container())
                        .filter(new com.microsoft.playwright.Locator.FilterOptions()
                                .setHas(page.getByText(
                                        target.record().text(), new Page.GetByTextOptions().setExact(true))));
        assertThat(target.locators()).isNotEmpty().allSatisfy(locator -> {
            com.microsoft.playwright.Locator found = scope.locator(inPlaywright(locator));
            assertThat((locator.visible() ? found.visible() : found)
                            .evaluateAll("all => all.map(one => one.hasAttribute('it'))"))
                    .as("%s", locator)
                    .isEqualTo(List.of(true));
        });
    }

    private com.microsoft.playwright.Locator inPlaywright(Locator locator) {
        String value = locator.value();
        return switch (locator.by()) {
            case TEST_ID -> page.getByTestId(value);
            case ROLE ->
                page.getByRole(
                        AriaRole.valueOf(locator.role().toUpperCase(Locale.ROOT)),
                        value.isEmpty()
                                ? null
                                : new Page.GetByRoleOptions().setName(value).setExact(true));
            case LABEL -> page.getByLabel(value, new Page.GetByLabelOptions().setExact(true));
            case PLACEHOLDER -> page.getByPlaceholder(value, new Page.GetByPlaceholderOptions().setExact(true));
            case ALT -> page.getByAltText(value, new Page.GetByAltTextOptions().setExact(true));
            case TEXT -> page.getByText(value, new Page.GetByTextOptions().setExact(true));
            case TITLE -> page.getByTitle(value, new Page.GetByTitleOptions().setExact(true));
            case CSS, PATH -> page.locator(value);
            case PICTURE -> throw new AssertionError("A page has no locator by picture");
        };
    }

    @Test
    void aNameAndARowComeBeforeGeneratedIdsAndPositions() {
        Target target = describe(
                "<table><tr><td>2 min ago<td>Ann Lee<td><button id=edit-17>Edit</button><tr><td>5 min ago<td>Bo Chen<td><button it id=edit-18 class=css-1x2y3z>Edit</button></table>");

        assertThat(target.record()).isEqualTo(new RecordKey("tr", "Bo Chen", List.of("5 min ago")));
        assertThat(target.locators().get(0)).isEqualTo(new Locator(Locator.By.ROLE, "button", "Edit", false));
        assertThat(target.locators())
                .extracting(Locator::value)
                .noneMatch(value -> value.contains("edit-18") || value.contains("1x2y3z"));
    }

    @Test
    void whatIsTooLongToKeepIsLeftOutAndTextWithoutSpacesIsCutAfterAClause() {
        String clause = "注文の内容を確認してください。";
        Fingerprint link = describe("<p><span>%1$s</span> <a it id=%1$s name=%1$s data-testid=%1$s href=/%1$s>%2$s</a>"
                        .formatted("x".repeat(130), clause.repeat(7) + "合言葉は" + "ひらけごま".repeat(4)))
                .fingerprint();

        assertThat(Arrays.asList(link.href(), link.id(), link.nameAttr(), link.testId()))
                .containsOnlyNulls();
        assertThat(link.nearby()).isEmpty();
        assertThat(link.name()).isEqualTo(clause.repeat(7) + "…");
    }

    @Test
    void theOnlyRowLeftByASearchIsStillARecord() {
        assertThat(describe("<ul><li><span>Bo Chen</span> <button it>Remove</button></ul>")
                        .record()
                        .text())
                .isEqualTo("Bo Chen");
    }

    @Test
    void aShadowRootElsewhereInThePageChangesNoDescription() {
        String table =
                "<table><thead><tr><th>Name<th>Remark<tbody><tr><td>Ann<td><input it aria-label=Note><i-con></i-con></table>";
        Target plain = describe(table);

        assertThat(plain.fingerprint().column()).isEqualTo("Remark");
        assertThat(describe(table.replace("<i-con>", "<i-con><template shadowrootmode=open></template>")))
                .isEqualTo(plain);
    }

    @ParameterizedTest
    @ValueSource(strings = {".card b, .pin", "[title='a, b' i] b,.pin", ":is(u, :not(:is(p)) > .card) b , .pin"})
    void aListOfSelectorsMatchesInAndBesideShadowRootsAsInPlaywright(String selector) {
        page.setContent(
                "<div class=card title='a, b'><template shadowrootmode=open><b>1</b></template></div><b>2</b><p class=pin>3");
        String query = "selector => " + PageScript.exportsOf("browser/page/view.js")
                + ".look(view => view.query(selector).map(found => found.textContent))";

        assertThat(page.evaluate(query, selector))
                .isEqualTo(List.of("1", "3"))
                .isEqualTo(page.locator(selector).allTextContents());
    }

    /** Counts stand in for time, which no test on a shared machine can hold to a limit. */
    @ParameterizedTest
    @ValueSource(strings = {"#search", "tr:last-child td", "tr:last-child input", "tr:last-child button"})
    void aLongerTableHasNoMoreOfItsElementsStyledOrSearchedForLabels(String selector) {
        String count = """
                selector => {
                  let calls = 0;
                  const native = (globalThis.native ??= getComputedStyle);
                  globalThis.getComputedStyle = (...args) => (calls++, native(...args));
                  Object.defineProperty(HTMLInputElement.prototype, 'labels', { get: () => (calls++, []) });
                  %s.describe(document.querySelector(selector));
                  return calls;
                }""".replace("%s", DESCRIBER);
        List<Object> calls = Stream.of(100, 300)
                .map(rows -> {
                    page.setContent(IntStream.range(0, rows)
                            .mapToObj(
                                    "<tr><td>Customer %1$03d<td>%1$d.00<td><input id=n%1$d placeholder=Note><td><button><b>Approve</b></button>"
                                            ::formatted)
                            .collect(Collectors.joining(
                                    "", "<label>Search <input id=search></label><table>", "</table>")));
                    return page.evaluate(count, selector);
                })
                .toList();

        assertThat((int) calls.get(1)).isPositive().isEqualTo(calls.get(0));
    }
}
