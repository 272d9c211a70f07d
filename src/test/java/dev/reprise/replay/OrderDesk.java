package dev.reprise.replay;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import dev.reprise.testing.Site;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URLDecoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;

/** A small app that takes orders, and the steps that work it. Tests judge by {@link #orders} and {@link #shipped}. */
final class OrderDesk implements AutoCloseable {
    static final String PASSWORD = "zq7-xk9-vv3-pw";
    static final String ITEM = "{'name':'item','type':'text','example':'Tea'}";
    static final String ACCOUNT = "{'name':'user','type':'text','example':'ann'},{'name':'password','type':'secret'}";

    final Site site = new Site();
    final List<String> orders = new CopyOnWriteArrayList<>();
    final List<String> shipped = new CopyOnWriteArrayList<>();
    volatile boolean needsSignIn;
    volatile String cookieLife = "";
    volatile String shipButton = "<button id=ship>Ship</button>";
    /** Runs once an order is stored, and before it is answered. */
    volatile Consumer<String> afterOrder = item -> {};

    OrderDesk() {
        site.route("/login", this::login);
        site.route(
                "/new",
                exchange -> page(
                        exchange,
                        "<form method=post action=/orders><label>Item <input name=item></label><button>Order</button></form>"));
        site.route("/orders", this::order);
        site.route(
                "/order",
                exchange -> page(
                        exchange,
                        "<p id=number>Order no. " + exchange.getRequestURI().getQuery()
                                + "</p><form method=post action=/ship><label>Number <input name=number></label> "
                                + shipButton
                                + "</form><a href=/label>Label</a>"));
        site.route("/ship", exchange -> {
            shipped.add(field(exchange));
            page(exchange, "<p>Shipped</p><a href=/label>Label</a>");
        });
        site.route("/label", exchange -> {
            exchange.getResponseHeaders().set("Content-Disposition", "attachment; filename=label.txt");
            Site.respond(exchange, 200, "text/plain", "fragile");
        });
    }

    private void login(HttpExchange exchange) throws IOException {
        if (exchange.getRequestMethod().equals("POST") && fieldsAreRight(exchange)) {
            redirect(exchange, "/new");
        } else if (!user(exchange).isEmpty()) {
            redirect(exchange, "/new");
        } else {
            Site.respond(
                    exchange,
                    200,
                    "text/html",
                    "<h1>Sign in</h1><form method=post><label>User <input name=user></label>"
                            + "<label>Password <input name=password type=password></label><button>Sign in</button></form>");
        }
    }

    private boolean fieldsAreRight(HttpExchange exchange) throws IOException {
        String[] fields = field(exchange).split("&password=", -1);
        if (fields[1].equals(PASSWORD)) {
            exchange.getResponseHeaders().set("Set-Cookie", "user=" + fields[0] + cookieLife);
        }
        return fields[1].equals(PASSWORD);
    }

    private void order(HttpExchange exchange) throws IOException {
        String item = field(exchange);
        orders.add(needsSignIn ? user(exchange) + ":" + item : item);
        int number = 100 + orders.size();
        afterOrder.accept(item);
        if (item.equals("refused")) {
            Site.respond(exchange, 500, "text/html", "Something broke");
        } else {
            redirect(exchange, "/order?" + number);
        }
    }

    private void page(HttpExchange exchange, String html) throws IOException {
        if (needsSignIn && user(exchange).isEmpty()) {
            redirect(exchange, "/login");
        } else {
            Site.respond(exchange, 200, "text/html", "<!doctype html><h1>Order desk</h1>" + html);
        }
    }

    private static String user(HttpExchange exchange) {
        String cookie = exchange.getRequestHeaders().getFirst("Cookie");
        return cookie == null ? "" : cookie.substring("user=".length());
    }

    private static String field(HttpExchange exchange) throws IOException {
        return URLDecoder.decode(new String(exchange.getRequestBody().readAllBytes(), UTF_8), UTF_8)
                .split("=", 2)[1];
    }

    private static void redirect(HttpExchange exchange, String path) throws IOException {
        exchange.getResponseHeaders().set("Location", path);
        exchange.sendResponseHeaders(303, -1);
    }

    String open(String path) {
        return "{'intent':'Open it','action':{'type':'navigate','url':'" + site.url(path) + "'}}";
    }

    static String fill(String label, String value, String type) {
        return ("{'intent':'Enter %s','harmless':true,'action':{'type':'fill','value':'%s'},'target':{'locators':[{'by':'label','value':'%s'}],"
                        + "'fingerprint':{'tag':'input','role':'textbox','name':'%s','inputType':'%s','editable':true}}}")
                .formatted(label, value, label, label, type);
    }

    static String click(String button, String more) {
        return ("{'intent':'Press %s','action':{'type':'click'},'target':{'locators':[{'by':'role','role':'button','value':'%s'}],"
                        + "'fingerprint':{'tag':'button','role':'button','name':'%s'}}%s}")
                .formatted(button, button, button, more);
    }

    /** Four steps, which end at the order form. */
    String signIn() {
        return String.join(
                ",",
                open("/login"),
                fill("User", "${user}", "text"),
                fill("Password", "${password}", "password"),
                click("Sign in", ",'effects':[{'type':'navigation','route':'/new'}]"));
    }

    /** Two steps. */
    static String placeOrder() {
        return fill("Item", "${item}", "text") + ","
                + click(
                        "Order",
                        ",'effects':[{'type':'request','method':'POST','path':'/orders'},{'type':'navigation','route':'/order'}]");
    }

    /** Three steps: reads the order's number, enters it, and ships it. */
    static String ship(String more) {
        return "{'intent':'Read the number','action':{'type':'extract','name':'number','before':'Order no. '},"
                + "'target':{'locators':[{'by':'css','value':'#number'}],'fingerprint':{'tag':'p','id':'number'}}},"
                + fill("Number", "${number}", "text") + ","
                + click("Ship", ",'effects':[{'type':'text','text':'Shipped'}]" + more);
    }

    /** Writes a workflow, given in JSON with single quotes, and gives its path. */
    static String workflow(Path file, String inputs, String... steps) {
        String json = "{'formatVersion':1,'name':'order','inputs':[%s],'stages':[{'name':'Order','steps':[%s]}]}"
                .formatted(inputs, String.join(",", steps));
        try {
            return Files.writeString(file, json.replace('\'', '"')).toString();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void close() {
        site.close();
    }
}
