package dev.reprise.capture.desktop;

import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/** Time in milliseconds since the epoch, which a test can move. */
interface Clock {
    Clock SYSTEM = new Clock() {
        @Override
        public long now() {
            return System.currentTimeMillis();
        }

        @Override
        public void sleep(long millis) {
            LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(millis));
        }
    };

    long now();

    void sleep(long millis);
}
