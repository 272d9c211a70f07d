package dev.reprise.desktop.x11;

import dev.reprise.desktop.Mouse;
import dev.reprise.element.Point;
import java.util.List;
import java.util.stream.IntStream;

/** X numbers the buttons by what they mean, and a left-handed set-up maps the device's to those. */
record X11Mouse(XConnection x, XTest input) implements Mouse {
    private static final int GET_POINTER_MAPPING = 117;
    static final List<String> BUTTONS = List.of("left", "middle", "right");
    static final List<String> WHEEL = List.of("up", "down", "left", "right");

    @Override
    public void moveTo(Point onScreen) {
        input.moveTo(onScreen);
    }

    @Override
    public void hold(String button, boolean down) {
        input.button(deviceButton(1 + BUTTONS.indexOf(button)), down);
    }

    @Override
    public void turnWheel(String direction) {
        int button = deviceButton(1 + BUTTONS.size() + WHEEL.indexOf(direction));
        input.button(button, true);
        input.button(button, false);
    }

    private int deviceButton(int meaning) {
        return x.ask(GET_POINTER_MAPPING, 0)
                .flatMap(reply -> IntStream.range(0, Byte.toUnsignedInt(reply.get(1)))
                        .filter(index -> reply.get(XConnection.REPLY_DATA + index) == meaning)
                        .mapToObj(index -> index + 1)
                        .findFirst())
                .orElse(meaning);
    }
}
