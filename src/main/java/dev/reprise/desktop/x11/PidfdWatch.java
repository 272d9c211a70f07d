package dev.reprise.desktop.x11;

import com.sun.jna.Library;
import com.sun.jna.Native;
import com.sun.jna.NativeLong;
import com.sun.jna.Platform;
import dev.reprise.desktop.CrashWatch;
import dev.reprise.store.Waiting;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;

/** From version 6.15, Linux keeps a process's exit status for whoever holds a descriptor of it. */
final class PidfdWatch implements CrashWatch {
    private static final LibC LIBC = Native.load(Platform.C_LIBRARY_NAME, LibC.class);
    private static final NativeLong PIDFD_OPEN = new NativeLong(434);
    private static final NativeLong PIDFD_GET_INFO = new NativeLong(0xC040FF0BL, true);
    private static final int PIDFD_INFO_EXIT = 1 << 3;
    private static final int INFO_BYTES = 64;
    private static final int EXIT_CODE_AT = 60;
    private static final int SIGNAL_BITS = 0x7f;
    private static final int NONE = -1;

    /** An app may quit with any exit code, as zenity does for Cancel, or by a signal that asks it to. */
    private static final Map<Integer, String> FATAL_SIGNALS =
            Map.of(4, "SIGILL", 5, "SIGTRAP", 6, "SIGABRT", 7, "SIGBUS", 8, "SIGFPE", 9, "SIGKILL", 11, "SIGSEGV");

    interface LibC extends Library {
        NativeLong syscall(NativeLong number, Object... arguments);

        int ioctl(int descriptor, NativeLong request, Object... arguments);

        int close(int descriptor);
    }

    private int descriptor = NONE;

    private PidfdWatch() {}

    /** Other systems have X servers too, and their own numbers for system calls. */
    static CrashWatch ifOnLinux() {
        return Platform.isLinux() ? new PidfdWatch() : BLIND;
    }

    @Override
    public void follow(long pid) {
        close();
        descriptor =
                LIBC.syscall(PIDFD_OPEN, new NativeLong(pid), new NativeLong(0)).intValue();
    }

    @Override
    public Optional<String> crash(Duration patience) {
        Waiting.until(() -> info().map(PidfdWatch::hasEnded).orElse(true), patience);
        return info().filter(PidfdWatch::hasEnded)
                .map(info -> FATAL_SIGNALS.get(info.getInt(EXIT_CODE_AT) & SIGNAL_BITS));
    }

    /** A {@code pidfd_info}, or nothing from a kernel that is too old. */
    private Optional<ByteBuffer> info() {
        ByteBuffer info =
                ByteBuffer.allocate(INFO_BYTES).order(ByteOrder.nativeOrder()).putLong(0, PIDFD_INFO_EXIT);
        return LIBC.ioctl(descriptor, PIDFD_GET_INFO, info.array()) == 0 ? Optional.of(info) : Optional.empty();
    }

    private static boolean hasEnded(ByteBuffer info) {
        return (info.getLong(0) & PIDFD_INFO_EXIT) != 0;
    }

    @Override
    public void close() {
        if (descriptor != NONE) {
            LIBC.close(descriptor);
            descriptor = NONE;
        }
    }
}
