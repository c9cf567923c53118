FROM python:3.12-slim AS build
RUN pip install --no-cache-dir uv
WORKDIR /build
ENV UV_PROJECT_ENVIRONMENT=/opt/upcard UV_PYTHON_DOWNLOADS=never
# The libraries first, so that a change to upcard does not fetch them again.
COPY pyproject.toml uv.lock ./
RUN uv sync --frozen --no-dev --no-install-project
COPY README.md LICENSE ./
COPY src src
RUN uv sync --frozen --no-dev --no-editable

FROM python:3.12-slim
RUN useradd --system --uid 999 upcard && install -d -o upcard -m 700 /data
COPY --from=build /opt/upcard /opt/upcard
ENV PATH=/opt/upcard/bin:$PATH UPCARD_HOME=/data
USER upcard
VOLUME /data
EXPOSE 8750
HEALTHCHECK CMD ["python", "-c", "import urllib.request as r; r.urlopen('http://127.0.0.1:8750/healthz', timeout=5)"]
ENTRYPOINT ["upcard"]
CMD ["serve", "--host", "0.0.0.0"]
